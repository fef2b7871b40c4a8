"""One file that holds a whole parlour, and opens on either database in this release or any later one."""
