// The numbers of ui/input.hpp.

export const Kind = {
  keyDown: 0,
  keyRepeat: 1,
  keyUp: 2,
  pointerDown: 3,
  pointerMove: 4,
  pointerUp: 5,
  pointerLeave: 6,
  wheel: 7,
  focusLost: 8,
  retyped: 10,
  fingerDown: 11,
  fingerMove: 12,
  fingerUp: 13,
  fingerCancel: 14,
};

export const firstPadButton = 512;

/** @type {[number, string[]][]} Runs of key codes with consecutive USB HID usages. */
const runs = [
  [4, [..."ABCDEFGHIJKLMNOPQRSTUVWXYZ"].map((letter) => `Key${letter}`)],
  [30, [..."1234567890"].map((digit) => `Digit${digit}`)],
  [40, ["Enter", "Escape", "Backspace", "Tab", "Space", "Minus", "Equal", "BracketLeft", "BracketRight", "Backslash"]],
  [51, ["Semicolon", "Quote", "Backquote", "Comma", "Period", "Slash"]],
  [58, Array.from({ length: 12 }, (_, index) => `F${index + 1}`)],
  [73, ["Insert", "Home", "PageUp", "Delete", "End", "PageDown", "ArrowRight", "ArrowLeft", "ArrowDown", "ArrowUp"]],
  [84, ["Divide", "Multiply", "Subtract", "Add", "Enter", ..."1234567890", "Decimal"].map((name) => `Numpad${name}`)],
  [225, ["ShiftLeft"]],
  [229, ["ShiftRight"]],
];

export const keyOfCode = new Map(runs.flatMap(([first, codes]) => codes.map((code, index) => [code, first + index])));
