import Rating from "@mui/material/Rating";
import Slider from "@mui/material/Slider";
import AntSelect from "antd/es/select";
import { flushSync } from "react-dom";
import { createRoot } from "react-dom/client";
import Select from "react-select";

const optionsOf = (...labels) => labels.map((label) => ({ label, value: label }));
const sizes = optionsOf("Small", "Medium", "Large");
const years = optionsOf(...Array.from({ length: 30 }, (_, index) => String(1990 + index)));
const towns = ["England", "Wales"].map((label) => ({ label, options: [{ label: "Newport", value: label }] }));
const wide = { width: 500, display: "flex" };

const show = (widget) => (root) => flushSync(() => createRoot(root).render(widget));

window.widgets = {
  reactSelect: show(
    <>
      <Select aria-label="Size" isSearchable={false} options={sizes} onChange={({ value }) => say(value)} />
      <Select aria-label="Town" options={towns} onChange={({ value }) => say(value)} />
    </>,
  ),
  antSelect: show(
    <>
      <AntSelect aria-label="Year" style={wide} options={years} onChange={(value) => say(value)} />
      <AntSelect aria-label="Sizes" mode="multiple" style={wide} options={sizes} onChange={(value) => say(value)} />
      <AntSelect aria-label="Town" style={wide} options={towns} onChange={(value) => say(value)} />
    </>,
  ),
  mui: show(
    <>
      <Rating name="stars" onChange={(_, value) => say(value)} />
      <Slider aria-label="Volume" defaultValue={10} onChangeCommitted={(_, value) => say(value)} />
    </>,
  ),
};
