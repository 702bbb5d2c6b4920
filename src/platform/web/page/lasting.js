const askedAtName = "quarters asked for lasting storage";
const millisecondsBetweenQuestions = 30 * 24 * 3600 * 1000;
// No person answers this fast.
const browsersOwnAnswerMilliseconds = 500;

/**
 * Asks the browser not to clear this site's storage, and tells whether it has agreed.
 * Firefox puts the question to the player, who is asked once a month at most. Others decide alone, and may relent at any visit.
 */
export async function askToLast() {
  if (await navigator.storage.persisted()) return true;
  const askedAt = Date.now();
  if (askedAt - Number(localStorage.getItem(askedAtName)) < millisecondsBetweenQuestions) return false;
  localStorage.setItem(askedAtName, String(askedAt));
  const lasts = await navigator.storage.persist();
  if (Date.now() - askedAt < browsersOwnAnswerMilliseconds) localStorage.removeItem(askedAtName);
  return lasts;
}
