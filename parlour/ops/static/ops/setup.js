// Proposes this browser's time zone, unless the form has already been answered.
const select = document.querySelector("form[data-fresh] select[name=time_zone]");
const zone = Intl.DateTimeFormat().resolvedOptions().timeZone;
if (select instanceof HTMLSelectElement && [...select.options].some((option) => option.value === zone)) {
  select.value = zone;
}
