import { UserError } from "@tablert/core";
import { Redis } from "ioredis";

export type RunAddress = {
  /** As in redis://user:password@host:6379/0, or rediss:// for TLS. */
  readonly redis: string;
  /** Tells the runs on one Redis apart. */
  readonly name: string;
  /** Takes a line for the user about something that does not stop the work. */
  readonly notify?: (message: string) => void;
};

/**
 * Runs `use` with a connection. The first attempt must succeed; after that, commands wait for as long as the server is
 * away, so that a restart loses nothing.
 */
export async function withRedis<Result>(
  { redis: url, notify }: RunAddress,
  use: (redis: Redis) => Promise<Result>,
): Promise<Result> {
  if (!/^rediss?:\/\//.test(url) || !URL.canParse(url)) {
    throw new UserError("the Redis URL must look like redis://host:6379 or rediss://user:password@host:6379/0");
  }
  // The rest of the URL may hold a password.
  const { host } = new URL(url);
  const redis = new Redis(url, { lazyConnect: true, maxRetriesPerRequest: null });
  let cause: Error | undefined;
  redis.on("error", (error) => {
    cause ??= error;
  });
  try {
    await redis.connect().catch((error) => {
      cause ??= error;
    });
    if (cause) throw new UserError(`cannot use Redis at ${host}: ${cause.message || "connection refused"}`);
    const watch = () =>
      redis.once("reconnecting", () => {
        notify?.(`lost Redis at ${host}; waiting for it to come back`);
        redis.once("ready", watch);
      });
    watch();
    return await use(redis);
  } catch (error) {
    if (error instanceof Error && error.name === "ReplyError") throw new UserError(`Redis refused: ${error.message}`);
    throw error;
  } finally {
    redis.disconnect();
  }
}
