/** Until the desk uses `lookupResult` itself. */

import { lookupResult } from "./factchecks.js";

/** @type {(shown: object, evidence: {value: any}, actions: object) => HTMLElement | null} */
export const findings = (_, { value }, actions) => lookupResult(value.factchecks, actions);
