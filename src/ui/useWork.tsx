import { useRef, useState } from "preact/hooks";
import { Problem } from "./Note";
import { messageOf } from "./notice";

/** Runs slow work, one piece at a time. `status` is its progress bar, and then its problem if it had one. */
export function useWork() {
  const running = useRef(false);
  const [{ label, share, problem }, setState] = useState<{
    label?: string;
    share?: number;
    problem?: string;
  }>({});
  async function run(label: string, work: (onProgress: (share: number) => void) => Promise<unknown>) {
    if (running.current) return;
    running.current = true;
    setState({ label });
    try {
      await work((share) => setState({ label, share }));
      setState({});
    } catch (error) {
      setState({ problem: messageOf(error) });
    }
    running.current = false;
  }
  const status = label ? <Progress label={label} share={share} /> : problem && <Problem>{problem}</Problem>;
  return { run, busy: Boolean(label), problem, status };
}

export const Progress = ({ label, share = 0 }: { label: string; share?: number }) => (
  <label class="soft progress">
    {label}… <progress value={share} />
  </label>
);
