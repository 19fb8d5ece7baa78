// The line to the playground's server.

export async function act(action, body) {
  const response = await fetch(`/do/${action}`, {
    method: "POST",
    headers: { "Content-Type": "application/json" },
    body: JSON.stringify(body),
  });
  if (!response.ok) throw new Error(await response.text());
  return response.json();
}

/** Get every new snapshot. A hidden tab hangs up, since a browser has few connections to spare. */
export function follow(onSnapshot, onOffline) {
  let source;
  const connect = () => {
    source = new EventSource("/events");
    source.onmessage = (event) => onSnapshot(JSON.parse(event.data));
    source.onerror = onOffline;
  };
  document.addEventListener("visibilitychange", () => {
    source.close();
    if (!document.hidden) connect();
  });
  connect();
}
