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
    approval_closed: "この依頼はすでに終了しているため、決定は反映されませんでした。",
  },
  working: "処理しています…",
  generalError: "問題が発生しました。",
  incomplete: "この回答は不完全です。",
  stopped: "この回答は途中で停止されました。",
  stopping: "停止しています…",
  stopFailed: "停止できませんでした。処理が続いている可能性があります。",
  omitted: "会話の一部をアシスタントに渡せませんでした。",
  approvals: {
    queued: "残りの依頼に回答すると、選択内容が送信されます。",
    sending: "決定を送信しています…",
    approved: "承認済み",
    rejected: "却下済み",
    cancelled: "キャンセル済み",
    unknown: "この依頼の結果は不明です。再度依頼する前に確認してください。",
    outcomeUnknown:
      "承認済みですが、実行されたかどうかは不明です。再度依頼する前に確認してください。",
  },
  withheld: { other: "データの裏付けがないため、{count}文を表示していません。" },
  basedOn: "対象：{value}",
  excluded: "除外：{value}",
  asOf: "{value}時点",
  withReason: "{value}（{reason}）",
  comma: "、",
  yes: "はい",
  no: "いいえ",
};
