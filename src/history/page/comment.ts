import MarkdownIt from "markdown-it";
import { escapeHtml, Html, isWebAddress } from "../../basics/html.js";

/** The only raw HTML that passes: tags that comments use, without attributes. */
const PLAIN_TAG = /&lt;(\/?(?:details|summary|sub|b|i|code|kbd|br)|details open)&gt;/g;
const ESCAPED_ENTITY = /&amp;(#?\w{1,10};)/g;
const HTML_COMMENT = /^<!--[^>]*-->\s*$/;

const markdown = new MarkdownIt({ html: true, breaks: true, linkify: true }).disable("image");
markdown.linkify.set({ fuzzyLink: false, fuzzyEmail: false });
markdown.validateLink = isWebAddress;
for (const rule of ["html_block", "html_inline"]) {
  markdown.renderer.rules[rule] = (tokens, index) => plainTagsOnly(tokens[index]?.content ?? "");
}

function plainTagsOnly(raw: string): string {
  if (HTML_COMMENT.test(raw)) return "";
  return escapeHtml(raw).replace(PLAIN_TAG, "<$1>").replace(ESCAPED_ENTITY, "&$1");
}

/** A comment much as GitHub shows it. Its tags may be unbalanced, so it belongs in a `<template>`. */
export function commentHtml(comment: string): Html {
  return new Html([markdown.render(comment)]);
}
