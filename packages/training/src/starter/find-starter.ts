import { UserError } from "@tablert/core";
import { checksumOf, type Encoder } from "@tablert/encoder/files";
import { readStarter, readStarterSettings, type Starter } from "@tablert/model/network";
import { STARTERS } from "@tablert/starter";

/** The starter that a recipe's `choice` means for this encoder, which is known by its weights and not by its name. */
export async function findStarter(choice: string, { name, weights }: Encoder): Promise<Starter | undefined> {
  if (choice === "none") return undefined;
  const checksum = checksumOf(weights);
  for (const folder of choice === "auto" ? Object.values(STARTERS) : [choice]) {
    const { encoderChecksum, network } = await readStarterSettings(folder);
    if (encoderChecksum === checksum) return readStarter(folder);
    if (choice !== "auto")
      throw new UserError(`the starter in ${choice} is for ${network.encoder.name}, not for ${name}`);
  }
}
