import { LONGEST_NAME } from '#shared/protocol/limits';

interface NameFieldProps {
  name: string;
  required?: boolean;
  onChange(name: string): void;
}

export function NameField({ name, required, onChange }: NameFieldProps) {
  return (
    <label className="field">
      Your name
      <input
        dir="auto"
        value={name}
        required={required}
        maxLength={LONGEST_NAME}
        autoComplete="nickname"
        onChange={({ target }) => onChange(target.value)}
      />
    </label>
  );
}
