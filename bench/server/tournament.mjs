/**
 * Creates a Swiss tournament of chess, and gives functions that call its routes as its organiser.
 * @param {string} url
 * @param {number} count
 * @param {object} settings
 */
export async function createTournament(url, count, settings) {
  const players = Array.from({ length: count }, (_, index) => `Player ${index + 1}`);
  const request = { game: 'chess', title: 'Benchmark', format: 'swiss', players, ...settings };
  const { id, code, token } = await callApi(url, 'tournaments', request);
  return {
    id,
    code,
    call: (path, body) => callApi(url, `tournaments/${id}${path}`, body, token),
    download: async (format) => (await fetch(`${url}/api/tournaments/${id}/export?format=${format}`)).text(),
  };
}

/**
 * @param {string} url
 * @param {string} path
 * @param {object} [body]
 * @param {string} [token]
 */
export async function callApi(url, path, body, token) {
  const headers = token ? { authorization: `Bearer ${token}` } : {};
  const response = await fetch(`${url}/api/${path}`, {
    method: body ? 'POST' : 'GET',
    headers,
    body: JSON.stringify(body),
  });
  const answer = await response.json();
  if (!response.ok) throw new Error(`${path}: ${answer.error.message}`);
  return answer;
}
