/** Keeps the tokens in a URL's query out of config.yml, which is meant to be committed. */

import { isCredentialName } from "../../../credential-names.ts";
import { isHttp } from "../../../storage/locations.ts";
import { escapeVariables } from "../../../words.ts";

const QUERY_PAIR = /(?<=[?&])([^=&#?]+)=([^&#]+)/g;

export interface ConfigUri {
  /** As a config spells it, with `${VARIABLE}` for each secret. */
  uri: string;
  /** Names and values. */
  variables: [string, string][];
}

export function configUri(dataset: string, uri: string): ConfigUri {
  const variables: [string, string][] = [];
  const toVariable = (pair: string, param: string, value: string): string => {
    if (!isCredentialName(param)) return pair;
    const stem = `${dataset}_${param}`.toUpperCase().replace(/\W|^(?=\d)/g, "_");
    const name = variables.some(([known]) => known === stem) ? `${stem}_${variables.length + 1}` : stem;
    variables.push([name, value]);
    return `${param}=\${${name}}`;
  };
  const escaped = escapeVariables(uri);
  return { uri: isHttp(uri) ? escaped.replace(QUERY_PAIR, toVariable) : escaped, variables };
}
