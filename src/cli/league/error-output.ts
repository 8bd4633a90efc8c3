/** How much is kept from the start of a bot's error output in one game, and again from its end. */
const KEPT_BYTES = 32_768;

/** Collects a bot's error output. Of a long one it keeps the start and the end, where a crash is explained. */
export class ErrorOutput {
  private head = Buffer.alloc(0);
  private tail = Buffer.alloc(0);
  private length = 0;

  add(bytes: Buffer): void {
    const room = KEPT_BYTES - this.head.length;
    if (room > 0) this.head = Buffer.concat([this.head, bytes.subarray(0, room)]);
    if (bytes.length > room) this.tail = Buffer.concat([this.tail, bytes.subarray(room)]).subarray(-KEPT_BYTES);
    this.length += bytes.length;
  }

  get text(): string {
    const { head, tail } = this;
    const dropped = this.length - head.length - tail.length;
    return dropped === 0 ? String(Buffer.concat([head, tail])) : `${head}\n[${dropped} bytes left out]\n${tail}`;
  }
}
