import { failure, notFound, page } from "./answers.js";
import { now } from "./model.js";

const onIssue =
  (handle) =>
  (call, number, ...rest) => {
    const issue = call.repository.issues.get(Number(number));
    if (!issue) return failure(410, "This issue was deleted");
    if (issue.transferred) return { ...failure(301, "Moved Permanently"), headers: { location: "/elsewhere" } };
    if (issue.locked && call.method === "POST")
      return failure(403, "Unable to create comment because issue is locked.");
    return handle(call, issue, ...rest);
  };

const onComment = (handle) => (call, id) => {
  for (const issue of call.repository.issues.values()) {
    const comment = issue.comments.find((candidate) => candidate.id === Number(id));
    if (comment) return handle(call, comment, issue);
  }
  return notFound();
};

const shown = ({ reacted, ...comment }) => {
  const count = (content) => reacted.filter((reaction) => reaction.content === content).length;
  return { ...comment, reactions: { "+1": count("+1"), confused: count("confused") } };
};

export const ISSUE_ROUTES = {
  "GET /issues": (call) => {
    const since = call.url.searchParams.get("since") ?? "";
    return page(
      [...call.repository.issues.values()].filter((issue) => issue.updated_at >= since),
      call,
    );
  },
  "GET /issues/(\\d+)": onIssue((_, issue) => ({ json: issue })),
  "GET /issues/(\\d+)/comments": onIssue((call, issue) => page(issue.comments.map(shown), call)),
  "GET /issues/(\\d+)/events": onIssue((call, issue) => page(issue.events, call)),
  "POST /issues/(\\d+)/comments": onIssue(({ actor, body }, issue) =>
    body.body.length > 65536
      ? failure(422, "Body is too long")
      : { status: 201, json: shown(issue.comment(actor, body.body)) },
  ),
  "POST /issues/(\\d+)/labels": onIssue(({ actor, body }, issue) => {
    for (const name of body.labels) issue.label(actor, name);
    return { json: issue.toJSON().labels };
  }),
  "DELETE /issues/(\\d+)/labels/(.+)": onIssue(({ actor }, issue, name) => {
    if (!issue.labels.includes(name)) return notFound();
    issue.unlabel(actor, name);
    return { json: [] };
  }),
  "PATCH /issues/comments/(\\d+)": onComment(({ body }, comment) => ({
    json: shown(Object.assign(comment, body, { updated_at: now() })),
  })),
  "DELETE /issues/comments/(\\d+)": onComment((_, comment, issue) => {
    issue.deleteComment(comment);
    return { status: 204 };
  }),
  "GET /issues/comments/(\\d+)/reactions": onComment((call, { reacted }) =>
    page(
      reacted.filter(({ content }) => content === call.url.searchParams.get("content")),
      call,
    ),
  ),
  "POST /issues/comments/(\\d+)/reactions": onComment(({ actor, body }, comment) => {
    comment.reacted.push({ content: body.content, user: { login: actor } });
    return { status: 201, json: body };
  }),
  "GET /labels/(.+)": ({ repository }, name) => (repository.labels.has(name) ? { json: { name } } : notFound()),
  "POST /labels": ({ repository, body }) => {
    if (repository.labels.has(body.name)) return failure(422, "already_exists");
    repository.labels.add(body.name);
    return { status: 201, json: body };
  },
  "GET /collaborators/(.+)/permission": ({ repository }, login) => {
    const role = repository.roles[login] ?? "read";
    return { json: { role_name: role, permission: { maintain: "write", triage: "read" }[role] ?? role } };
  },
};
