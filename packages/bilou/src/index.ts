export { decodeTags, encodeTags, isTag, mayFollow, type TaggedSpan, type TagScheme, tagNames } from "./tags.ts";
