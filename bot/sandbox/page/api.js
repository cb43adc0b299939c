// The playground's routes.

async function call(path, options) {
  const response = await fetch(`/api/${path}`, options);
  const reply = await response.json();
  if (!response.ok) throw new Error(reply.error);
  return reply;
}

export const get = (path, query) => call(`${path}?${new URLSearchParams(query)}`);

export const post = (path, body) => call(path, { method: "POST", body: JSON.stringify(body) });

export const attach = (query, file) =>
  call(`attach?${new URLSearchParams({ ...query, name: file.name })}`, { method: "POST", body: file });

export const fileAddress = (query) => `/api/file?${new URLSearchParams(query)}`;
