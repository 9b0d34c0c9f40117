/** Permissions do not bind root, so root does this work as nobody. */
export async function asOrdinaryUser(work) {
  const user = process.geteuid();
  if (user === 0) process.seteuid(65534);
  try {
    return await work();
  } finally {
    process.seteuid(user);
  }
}
