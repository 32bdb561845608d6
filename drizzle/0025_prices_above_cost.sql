-- These two were sold below their cost. A price that an admin has set stays.
UPDATE prices SET amount = raised.amount
FROM (VALUES ('continuity-check', 50, 150), ('partial-enhance', 20, 30)) raised(entry_point, was, amount)
WHERE prices.entry_point = raised.entry_point AND prices.amount = raised.was AND currency = 'cash'
  AND NOT EXISTS (SELECT FROM admin_log WHERE action = 'price.update' AND target = raised.entry_point);
