import { readFileSync } from "node:fs";

const MATRIX_INSTRUCTIONS = /\b(avx2|avx512f|avx512_vnni|avx_vnni|avx512_bf16|amx_int8|amx_bf16|asimddp|i8mm|bf16)\b/g;

/** The processor's instructions for matrix products. Only Linux tells. */
export const INSTRUCTIONS =
  process.platform === "linux"
    ? [...new Set(readFileSync("/proc/cpuinfo", "utf8").match(MATRIX_INSTRUCTIONS))]
    : undefined;

/** Without its own instructions, bf16 is emulated, and slower than fp32. */
export const MAY_HAVE_BF16 = INSTRUCTIONS?.some((name) => name.endsWith("bf16")) ?? true;

const lacksVnni = INSTRUCTIONS?.includes("avx2") && !INSTRUCTIONS.some((name) => name.endsWith("vnni"));

/** The target for int8 over its widened products. Other processors never widen them. */
export const OVER_WIDENED = lacksVnni ? { atLeast: 1.3 } : undefined;
