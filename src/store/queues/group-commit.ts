import { setImmediate as nextTurn } from "node:timers/promises";

const MAX_GROUP = 500;

/**
 * Gathers the items that arrive in one turn of the event loop, or while a commit is under way, into one commit.
 * A commit waits for the disk, and costs about the same for one item as for a hundred.
 */
export class GroupCommit<Item> {
  private readonly waiting: { item: Item; resolve(): void; reject(error: unknown): void }[] = [];
  private committing: Promise<void> | null = null;

  constructor(private readonly commit: (items: Item[]) => Promise<void>) {}

  /** Resolves once the item is committed. */
  add(item: Item): Promise<void> {
    return new Promise((resolve, reject) => {
      this.waiting.push({ item, resolve, reject });
      this.committing ??= this.commitAll();
    });
  }

  async idle(): Promise<void> {
    await this.committing;
  }

  private async commitAll(): Promise<void> {
    do {
      await nextTurn();
      const group = this.waiting.splice(0, MAX_GROUP);
      try {
        await this.commit(group.map(({ item }) => item));
        for (const { resolve } of group) resolve();
      } catch (error) {
        for (const { reject } of group) reject(error);
      }
    } while (this.waiting.length > 0);
    this.committing = null;
  }
}
