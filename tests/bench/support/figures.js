// Sums up samples, and prints them.

export function percentile(samples, share) {
  if (samples.length === 0) throw new Error("Nothing was measured");
  return samples.toSorted((a, b) => a - b)[Math.round(share * (samples.length - 1))];
}

export const median = (samples) => percentile(samples, 0.5);

/** The median, and the quartiles in brackets. */
export function spread(samples, digits = 1) {
  const [low, middle, high] = [0.25, 0.5, 0.75].map((share) => percentile(samples, share).toFixed(digits));
  return `${middle} (${low}–${high})`;
}

export function row(name, ...cells) {
  console.log(`  ${name.padEnd(38)}${cells.map((cell) => String(cell).padStart(22)).join("")}`);
}

/** A missed goal is a figure like any other. Only a measurement that went wrong fails its section. */
export function goal(text, met) {
  console.log(`  Goal: ${text}: ${met ? "met" : "MISSED"}`);
}
