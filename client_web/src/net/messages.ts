// deno-lint-ignore-file no-explicit-any
export type View = any;
export type Move = any;
export type Player = any;
export type Requests = Record<string, any>;
export type Replies = Record<string, any>;
export type Pushes = Record<string, any>;
