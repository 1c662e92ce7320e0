import { useEffect, useState } from "preact/hooks";
import { t } from "./i18n";
import { Icon, type IconName } from "./icon";

interface Props {
  label: string;
  icon?: IconName;
  /** "bare" shows the icon alone, and keeps the label for tooltips and screen readers. */
  look?: "primary" | "danger" | "quiet" | "bare";
  disabled?: boolean;
  /** Without it, the button submits its form. */
  onClick?: () => unknown;
}

export function Button({ label, icon, look, disabled, onClick }: Props) {
  const name = look === "bare" ? label : undefined;
  return (
    <button
      type={onClick ? "button" : "submit"}
      class={`button ${look ?? ""}`}
      aria-label={name}
      title={name}
      disabled={disabled}
      onClick={onClick}
    >
      {icon && <Icon name={icon} />}
      {!name && label}
    </button>
  );
}

export function CopyButton({ text, look }: { text: string; look?: Props["look"] }) {
  const [copied, setCopied] = useState(false);
  useEffect(() => {
    const timer = setTimeout(() => setCopied(false), 2000);
    return () => clearTimeout(timer);
  }, [copied]);
  const copy = () => navigator.clipboard.writeText(text).then(() => setCopied(true));
  return <Button label={t(copied ? "copied" : "copy")} icon={copied ? "check" : "copy"} look={look} onClick={copy} />;
}
