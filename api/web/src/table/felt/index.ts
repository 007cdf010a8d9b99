// The table's furniture, which knows nothing of sockets: a live game and a replay both use it.
export { Contract } from './contract';
export { Felt } from './felt';
export { actionName, callName, playerName } from './names';
export { Seat } from './seat';
export { Trick } from './trick';
export { winningSeat } from './winning';
