/** Checked by `tsc`, never run. */
import { expectTypeOf } from "vitest";
import { Entity, type PropertyName, type SchemaName } from "./index.ts";

const person = new Entity("Person");

expectTypeOf(person).toEqualTypeOf<Entity<"Person">>();
expectTypeOf(person).toExtend<Entity>();
expectTypeOf<Parameters<typeof person.add>[0]>().toEqualTypeOf<PropertyName<"Person">>();

expectTypeOf<"Persno">().not.toExtend<SchemaName>();
expectTypeOf<"name" | "birthDate">().toExtend<PropertyName<"Person">>();
expectTypeOf<"birthDate">().not.toExtend<PropertyName<"Company">>();
expectTypeOf<"ownershipOwner">().not.toExtend<PropertyName<"Person">>();
