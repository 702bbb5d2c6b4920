// The boundary with ../main.cpp.

interface Input {
  kind: number;
  key?: number;
  pad?: number;
  x?: number;
  y?: number;
  button?: number;
  finger?: number;
  clicks?: number;
  wheel?: number;
  shift?: boolean;
  control?: boolean;
  alt?: boolean;
  text?: string;
}

interface Glyph {
  left: number;
  top: number;
  width: number;
  height: number;
  advance: number;
  alpha: Uint8Array;
}

interface Spoken {
  text: string;
  isButton: boolean;
  hasFocus: boolean;
  x: number;
  y: number;
  width: number;
  height: number;
}

interface HttpRequest {
  method: string;
  address: string;
  key: string;
  body: string;
  mostBytes: number;
  seconds: number;
}

interface HttpAnswer {
  failure: number;
  status: number;
  body: Uint8Array;
}

interface StorageListener {
  /** A write has turned out to have failed. */
  onFailure(): void;
  /** The browser has refused to keep the store for good. */
  onNotLasting(): void;
}

interface Host {
  storage: import("./storage.js").Storage;
  speaker: import("./speaker.js").Speaker;
  desk: import("./desk.js").Desk;
  clipboard: import("./clipboard.js").Clipboard;
  textEntry: import("./text_entry.js").TextEntry;
  reader: import("./reader.js").Reader;
  language: string;
  canFillScreen: boolean;
  isTouchScreen: boolean;
  ownServer: string;
  request(request: HttpRequest): import("./request.js").HttpCall;
  randomBytes(count: number): Uint8Array;
  drawGlyph(character: number, pixelsPerEm: number): Glyph;
  toggleFullScreen(): void;
  connect(address: string): import("./socket.js").Socket;
  peering: import("./peering.js").Peering;
  setCursor(cursor: number): void;
}

type Outcome = { value: string } | { error: string };

interface Page {
  resize(width: number, height: number, pixelRatio: number): void;
  redraw(): void;
  idle(): boolean;
  rests(): boolean;
  keepInTouch(seconds: number): void;
  isInCompany(): boolean;
  input(input: Input, seconds: number): void;
  frame(painter: import("./painter.js").Painter, seconds: number): void;
  open(text: string, source: string): Outcome;
  receive(name: string, bytes: string | Uint8Array): void;
  /** Whether it has opened. If not, the error is on screen. */
  openLink(link: string): boolean;
  isLinkOpen(): boolean;
  depth(): number;
  goUp(): void;
  place(): string;
  returnTo(place: string): void;
  notifyNotStored(): void;
  view(): string;
  verify(text: string): Outcome;
}

declare function loadProgram(options: { wasmBinary: ArrayBuffer }): Promise<{ Page: new (host: Host, entropy: number) => Page }>;

/** What unpacker.cpp exports. */
type Unpacker = {
  memory: WebAssembly.Memory;
  _initialize(): void;
  malloc(size: number): number;
  unpack(packed: number, packedSize: number, out: number, size: number): number;
};
