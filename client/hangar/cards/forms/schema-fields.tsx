import { Plus } from 'lucide-react';
import { createContext, type ReactNode, use } from 'react';
import * as z from 'zod';
import { present } from '#shared/engine/present';
import { refuse } from '#shared/engine/refusal';
import { patched } from '#shared/formats/patched';
import { Pick, Switch } from '../../../ui/fields';
import { LiveField } from '../../builder/live-fields';
import { RemoveButton } from '../../designer/remove-button';
import { Maybe } from '../small-fields';
import { bare, choicesOf, type Fields, firstOf, isChosen, isOptional, type Schema, valueFor } from './shapes';
import './forms.css';

/** What a game calls the parts of its cards. */
export interface Wording {
  field(name: string): string;
  option(name: string, key: string | number): string;
  /** The parts of a tuple, or with one name, each item of a list. */
  parts(name: string): string[];
  /** Fields that the game adds and removes itself. */
  isImplied(name: string): boolean;
}

export const WordingContext = createContext<Wording | null>(null);

const useWording = () => present(use(WordingContext), 'the wording of a form');

interface FieldProps<S = Schema, Value = unknown> {
  name: string;
  label: string;
  schema: S;
  value: Value;
  /** `isTyped` is true for each letter of a word. */
  onChange(value: unknown, isTyped?: boolean): void;
  /** For a part that may be left out. */
  onRemove?: (() => void) | undefined;
}

function Group({ label, onRemove, children }: Pick<FieldProps, 'label' | 'onRemove'> & { children: ReactNode }) {
  return (
    <fieldset className="small-fields form-group" aria-label={label}>
      <div className="row tight">
        <strong className="grow small">{label}</strong>
        {onRemove && <RemoveButton name={label} onClick={onRemove} />}
      </div>
      {children}
    </fieldset>
  );
}

interface ObjectProps extends Pick<FieldProps<z.ZodObject, Fields>, 'schema' | 'value' | 'onChange'> {
  /** All of the schema's, unless given. */
  names?: string[];
}

/** The fields that an object has, and a list of those that it could have too. */
export function ObjectFields({ schema: { shape }, names = Object.keys(shape), value, onChange }: ObjectProps) {
  const { field, isImplied } = useWording();
  const set = (name: string, to: unknown, isTyped?: boolean) => onChange(patched(value, { [name]: to }), isTyped);
  const lacking = names.filter((name) => value[name] === undefined && !isImplied(name));
  return (
    <>
      {names
        .filter((name) => value[name] !== undefined)
        .map((name) => (
          <Field
            key={name}
            {...{ name, label: field(name), schema: bare(shape[name]), value: value[name] }}
            onChange={(to, isTyped) => set(name, to, isTyped)}
            onRemove={isOptional(shape[name]) && !isImplied(name) ? () => set(name, undefined) : undefined}
          />
        ))}
      {lacking.length > 0 && (
        <Maybe
          label="Add"
          none="…"
          options={lacking.map((name) => [field(name), name])}
          value={undefined}
          onChange={(name) => name && set(name, firstOf(shape[name]))}
        />
      )}
    </>
  );
}

function ChoiceField({ name, label, schema, value, onChange, onRemove }: FieldProps) {
  const { option } = useWording();
  const choices = choicesOf(schema);
  const chosen = choices.find((choice) => isChosen(choice, value));
  const options = choices.map((choice) => [option(name, choice.key), choice] as const);
  const pick = (
    <Pick
      label={chosen?.shape ? 'Kind' : label}
      options={onRemove && !chosen?.shape ? [['(leave out)', undefined], ...options] : options}
      value={chosen}
      onChange={(choice) => (choice ? onChange(valueFor(choice, value)) : onRemove?.())}
    />
  );
  if (!chosen?.shape) return pick;
  const names = Object.keys(chosen.shape.shape).filter((each) => each !== chosen.tag);
  return (
    <Group label={label} onRemove={onRemove}>
      {pick}
      <ObjectFields schema={chosen.shape} names={names} value={value as Fields} onChange={onChange} />
    </Group>
  );
}

/** Any few of some words. */
function SetField({ name, label, schema, value, onChange, onRemove }: FieldProps<z.ZodArray, unknown[]>) {
  const { option } = useWording();
  const keys = choicesOf(schema.element).map(({ key }) => key);
  function toggle(key: unknown, on: boolean) {
    const next = keys.filter((each) => (each === key ? on : value.includes(each)));
    if (schema.safeParse(next).success) onChange(next);
    else onRemove?.();
  }
  return (
    <Group label={label} onRemove={onRemove}>
      {keys.map((key) => (
        <Switch key={key} label={option(name, key)} on={value.includes(key)} onChange={(on) => toggle(key, on)} />
      ))}
    </Group>
  );
}

function ListField({ name, label, schema, value, onChange, onRemove }: FieldProps<z.ZodArray, unknown[]>) {
  const [item = label] = useWording().parts(name);
  const offering = (next: unknown[]) => (schema.safeParse(next).success ? () => onChange(next) : undefined);
  const add = offering([...value, firstOf(schema.element)]);
  return (
    <Group label={label} onRemove={onRemove}>
      {value.map((each, place) => (
        <Field
          key={place}
          {...{ name, label: `${item} ${place + 1}`, schema: schema.element, value: each }}
          onChange={(to, isTyped) => onChange(value.with(place, to), isTyped)}
          onRemove={offering(value.toSpliced(place, 1))}
        />
      ))}
      {add && (
        <button className="add-part" onClick={add}>
          <Plus size={14} /> Add: {item}
        </button>
      )}
    </Group>
  );
}

function TupleField({ name, label, schema, value, onChange, onRemove }: FieldProps<z.ZodTuple, unknown[]>) {
  const parts = useWording().parts(name);
  return (
    <Group label={label} onRemove={onRemove}>
      {schema.def.items.map((part, place) => (
        <Field
          key={place}
          {...{ name, label: parts[place] ?? '', schema: part, value: value[place] }}
          onChange={(to) => onChange(value.with(place, to))}
        />
      ))}
    </Group>
  );
}

function WordField({ label, schema, value, onChange, onRemove }: FieldProps<z.ZodString, string>) {
  return (
    <>
      <LiveField<string>
        {...{ label, value, maxLength: schema.maxLength ?? undefined }}
        read={(typed) => schema.safeParse(typed).data ?? refuse('It cannot be empty.')}
        onChange={(typed) => onChange(typed, true)}
      />
      {onRemove && <RemoveButton name={label} onClick={onRemove} />}
    </>
  );
}

function Field(props: FieldProps) {
  const { label, schema, value, onChange, onRemove } = props;
  if (value === true) return <Switch label={label} on onChange={() => onRemove?.()} />;
  if (schema instanceof z.ZodString) return <WordField {...props} schema={schema} value={value as string} />;
  if (schema instanceof z.ZodTuple) return <TupleField {...props} schema={schema} value={value as unknown[]} />;
  if (schema instanceof z.ZodArray) {
    const List = schema.element instanceof z.ZodEnum ? SetField : ListField;
    return <List {...props} schema={schema} value={value as unknown[]} />;
  }
  if (!(schema instanceof z.ZodObject)) return <ChoiceField {...props} />;
  return (
    <Group label={label} onRemove={onRemove}>
      <ObjectFields schema={schema} value={value as Fields} onChange={onChange} />
    </Group>
  );
}
