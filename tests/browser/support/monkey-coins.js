// The monkey's bookkeeping: between two looks at the page, no coin may go missing.

const sum = (numbers) => numbers.reduce((total, number) => total + number, 0);

/** `resumed` is for a run from a save, which an earlier try may already have been paid for. */
export function checkCoins(before, after, { prices, resumed }) {
  const worth = ({ coins, owned }) => coins + sum(owned.map((ware) => prices[ware] ?? 0));
  const paid = (player) => sum(Object.values(player.paid ?? {}));
  for (const [key, was] of Object.entries(before.players)) {
    const now = after.players[key];
    // Deleting and erasing are meant to lose coins, and erasing asks first.
    if (!now && (was.deleted || before.modal === "alertdialog")) continue;
    const [due, held] = now ? [worth(was) + Math.max(0, paid(now) - paid(was)), worth(now)] : [worth(was), 0];
    if (held < due) throw new Error(`Lost coins: "${was.name}" should have ${due} in coins and wares, and has ${held}`);
  }
  if (after.screen === before.screen) return;
  const payments = Object.values(after.players).flatMap((player) => Object.values(player.paid ?? {}));
  for (const coins of before.runCoins.filter(Boolean)) {
    if (!payments.some((payment) => payment === coins || (resumed && payment > coins))) {
      throw new Error(`Lost coins: a run was left with ${coins}, and nobody was paid them`);
    }
  }
}
