/** For each request of the daily, whose days are then those of this device. */
export const ownCalendar = (): { utc_offset: number } => ({
  utc_offset: -new Date().getTimezoneOffset(),
});
