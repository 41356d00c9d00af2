/** The folder of this build's code and data. Every module is bundled into the main.js there. */
export const BUILD_FOLDER = new URL(".", import.meta.url);

/**
 * @param {Response} response to a request for a file of the build
 * @returns {Response} the same, if it is that file
 */
export function checked(response) {
  const path = new URL(response.url).pathname;
  if (!response.ok) throw new Error(`${path}: HTTP ${response.status}`);
  // Some hosts answer every unknown path with their front page.
  if (response.headers.get("Content-Type")?.startsWith("text/html")) throw new Error(`${path}: the server answered with a web page`);
  return response;
}
