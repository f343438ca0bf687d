import { z } from "zod";
import * as ids from "../generated/ids.ts";

export const StepId = z
  .enum(ids.STEP_IDS)
  .meta({ id: "StepId", description: "A registered step." });
export const UnitId = z
  .enum(ids.UNIT_IDS)
  .meta({ id: "UnitId", description: "A registered unit." });
export const ReasonId = z
  .enum(ids.REASON_IDS)
  .meta({ id: "ReasonId", description: "A registered reason for leaving rows out." });
export const IntentId = z
  .enum(ids.INTENT_IDS)
  .meta({ id: "IntentId", description: "A registered kind of question." });
export const ActionId = z
  .enum(ids.ACTION_IDS)
  .meta({ id: "ActionId", description: "A registered action." });
export const ErrorCode = z
  .enum(ids.ERROR_CODES)
  .meta({ id: "ErrorCode", description: "A registered error code." });
