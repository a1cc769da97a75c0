import { UserError } from "@tablert/core";
import { checksumOf, type Encoder } from "@tablert/encoder/files";
import { readStarter, readStarterSettings, type Starter } from "@tablert/model/network";
import { STARTERS } from "@tablert/starter";

/**
 * The starter that a recipe's `choice` means for this encoder, which is known by its weights and not by its name. An
 * uncased encoder may have two, of which one has learned with `casing`.
 */
export async function findStarter(
  choice: string,
  { name, weights }: Encoder,
  casing: boolean,
): Promise<Starter | undefined> {
  if (choice === "none") return undefined;
  const checksum = checksumOf(weights);
  let found: string | undefined;
  for (const folder of choice === "auto" ? Object.values(STARTERS) : [choice]) {
    const { encoderChecksum, network } = await readStarterSettings(folder);
    if (encoderChecksum === checksum) {
      if (!found || network.architecture.casing === casing) found = folder;
    } else if (choice !== "auto") {
      throw new UserError(`the starter in ${choice} is for ${network.encoder.name}, not for ${name}`);
    }
  }
  return found ? readStarter(found) : undefined;
}
