/** Starts worker.js. Browsers allow that only over HTTPS or from the same machine. */
export async function keepForOffline() {
  try {
    const registration = await navigator.serviceWorker?.register("worker.js");
    // The browser's own check for a new build comes late, or not at all on a short visit.
    if (navigator.onLine && registration?.active) await registration.update();
  } catch (error) {
    console.warn("The offline copy was not updated:", error);
  }
}
