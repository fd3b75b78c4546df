// A broker for live play on this machine: Aedes, behind the WebSockets of an HTTP server.
import { Aedes } from "aedes";
import { WebSocketServer, createWebSocketStream } from "ws";

/** @param {import("node:http").Server} server */
export async function attachBroker(server) {
  const broker = await Aedes.createBroker();
  const sockets = new WebSocketServer({ noServer: true, maxPayload: 32_768 });
  server.on("upgrade", (request, socket, head) =>
    sockets.handleUpgrade(request, socket, head, (client) => broker.handle(createWebSocketStream(client), request)),
  );
  return {
    close() {
      for (const client of sockets.clients) client.terminate();
      broker.close();
    },
  };
}
