export interface Playbook {
  id: string;
}
