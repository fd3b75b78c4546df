// What the shell uses of MQTT.js. Its own declarations would bring in all of Node's.

export interface MqttClient {
  addListener(event: "connect" | "close" | "error", listener: () => void): this;
  addListener(event: "message", listener: (topic: string, payload: Uint8Array) => void): this;
  emit(event: "close"): void;
  subscribe(topic: string, options: { qos: number }, done: (error?: Error) => void): void;
  publish(topic: string, payload: Uint8Array, options: { qos: number; retain: boolean }, done: () => void): void;
  end(force: boolean): void;
}

export function connect(address: string, options: object): MqttClient;
