/** The desk's own shapes. The server's are in the `Api` namespace. */

export type Field = Api.Change["field"];
export type Value = Api.WholeFlag[Field];

export interface View {
  name: string;
  filter: Record<string, string>;
  count: (counts: Api.Counts) => number | undefined;
  empty: string;
}
