import { AG_UI_VERSION, CONTRACT_VERSION, PROTOCOL_VERSION } from "@mi-wire/contract";

export const VERSIONS: { go: string; java: string; description: string; value: string }[] = [
  {
    go: "ContractVersion",
    java: "CONTRACT",
    description: "The version of the contract that this SDK was generated from.",
    value: CONTRACT_VERSION,
  },
  {
    go: "AGUIVersion",
    java: "AG_UI",
    description: "The pinned release of AG-UI. It never goes on the wire.",
    value: AG_UI_VERSION,
  },
  {
    go: "ProtocolVersion",
    java: "PROTOCOL",
    description: "The value of protocolVersion in the request and in RUN_STARTED.",
    value: PROTOCOL_VERSION,
  },
];
