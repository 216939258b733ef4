import { Box, Paper } from "../../src/ui/paper";
import { FINISH } from "./rules";

export const Print = ({ value }) => (
  <Paper>
    <Box label="Snail" value={value?.name} />
    <Box label="Inches crawled" value={value?.inches} />
  </Paper>
);

export const Blank = () => <Print value={undefined} />;

export const Page = () => <p>Throw one die a turn. The first snail to crawl {FINISH} inches wins.</p>;
