// Model-translated.
import type { Labels } from "../format/labels.ts";
import { registered } from "../generated/labels-ja.ts";

export const ja: Labels = {
  language: "ja",
  ...registered,
  errors: {
    ...registered.errors,
    unauthenticated: "もう一度サインインしてください。",
    request_refused: "リクエストが拒否されました。",
  },
  working: "処理しています…",
  generalError: "問題が発生しました。",
  incomplete: "この回答は不完全です。",
  stopped: "この回答は途中で停止されました。",
  withheld: { other: "データの裏付けがないため、{count}文を表示していません。" },
  basedOn: "対象：{value}",
  excluded: "除外：{value}",
  asOf: "{value}時点",
  withReason: "{value}（{reason}）",
  comma: "、",
  yes: "はい",
  no: "いいえ",
};
