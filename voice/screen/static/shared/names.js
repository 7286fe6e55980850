// Shortens players' names for places with little room.

const LONG_NAME = 12;

// Shortest first: "Anna", "Anna L." and "Anna Lindqvist" for Anna Maria Lindqvist.
function shortForms(name) {
  const [first, ...rest] = name.split(" ");
  const last = rest.at(-1);
  return last ? [first, `${first} ${[...last][0]}.`, `${first} ${last}`] : [name];
}

// The shortest form of the name that could not mean anybody else in the game.
export function shortNameIn({ seats = [], players, joining = [], scores = {} }, name) {
  if (name.length <= LONG_NAME) return name;
  const everybody = [...seats.map((seat) => seat.name), ...players, ...joining, ...Object.keys(scores)];
  const taken = everybody.flatMap((other) => (other === name ? [] : shortForms(other)));
  return shortForms(name).find((form) => !taken.includes(form)) ?? name;
}
