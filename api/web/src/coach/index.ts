// The coach's advice, as a table, a review and a position tried again all show it.
export { AdviceDetails } from './details';
export { lessonOn, Reasons } from './reasons';
