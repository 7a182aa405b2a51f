export const failure = (status, message, headers = {}) => ({ status, headers, json: { message } });
export const notFound = () => failure(404, "Not Found");

/** Pages by cursor, as GitHub does for long lists. */
export function page(items, { url }, wrap = (slice) => slice) {
  const from = Number(url.searchParams.get("after") ?? 0);
  const to = from + Number(url.searchParams.get("per_page") ?? 30);
  const next = new URL(url);
  next.searchParams.set("after", to);
  return { json: wrap(items.slice(from, to)), headers: to < items.length ? { link: `<${next}>; rel="next"` } : {} };
}
