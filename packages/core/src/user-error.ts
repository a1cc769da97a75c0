/** A mistake that the user can mend. Commands print its message alone, with no stack trace. */
export class UserError extends Error {
  override name = "UserError";
}
