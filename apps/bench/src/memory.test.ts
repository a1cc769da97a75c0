import { expect, it } from "vitest";
import { residentBytes } from "./memory.ts";

const mapping = (inode, resident, anonymous) =>
  `7f00-7fff r--p 00000000 08:01 ${inode} /a file\nRss:  ${resident} kB\nPss:  1 kB\nAnonymous:  ${anonymous} kB\n`;

it("counts a file that two processes map once, and each one's own pages", () => {
  const parent = mapping(7, 100, 0) + mapping(7, 30, 10) + mapping(0, 50, 50);
  const child = mapping(7, 80, 0) + mapping(9, 5, 0) + mapping(0, 40, 40);
  expect(residentBytes([parent, child]) / 1024).toBe(120 + 5 + (10 + 50 + 40));
});
