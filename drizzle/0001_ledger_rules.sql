-- The ledger's rules live in the database, so that no bug and no stray statement can break them.

CREATE FUNCTION ledger_refuse_change() RETURNS trigger LANGUAGE plpgsql AS $$
BEGIN
  RAISE EXCEPTION 'the ledger is append-only: % on % is refused', TG_OP, TG_TABLE_NAME USING ERRCODE = 'restrict_violation';
END $$;
--> statement-breakpoint
CREATE TRIGGER journal_append_only BEFORE UPDATE OR DELETE OR TRUNCATE ON journal
  FOR EACH STATEMENT EXECUTE FUNCTION ledger_refuse_change();
--> statement-breakpoint
CREATE TRIGGER entries_append_only BEFORE UPDATE OR DELETE OR TRUNCATE ON entries
  FOR EACH STATEMENT EXECUTE FUNCTION ledger_refuse_change();
--> statement-breakpoint

-- A lot starts empty, and only the trigger on entries (depth 1) moves it.
CREATE TRIGGER lots_start_empty BEFORE INSERT ON lots
  FOR EACH ROW WHEN (NEW.remaining <> 0) EXECUTE FUNCTION ledger_refuse_change();
--> statement-breakpoint
CREATE TRIGGER lots_move_by_entries BEFORE UPDATE OR DELETE OR TRUNCATE ON lots
  FOR EACH STATEMENT WHEN (pg_trigger_depth() = 0) EXECUTE FUNCTION ledger_refuse_change();
--> statement-breakpoint
CREATE FUNCTION ledger_apply_entry() RETURNS trigger LANGUAGE plpgsql AS $$
BEGIN
  UPDATE lots SET remaining = remaining + NEW.amount WHERE id = NEW.lot_id AND asset = NEW.asset;
  IF NOT FOUND THEN
    RAISE EXCEPTION 'lot % does not hold %', NEW.lot_id, NEW.asset USING ERRCODE = 'check_violation';
  END IF;
  RETURN NULL;
END $$;
--> statement-breakpoint
CREATE TRIGGER entries_move_lots AFTER INSERT ON entries
  FOR EACH ROW WHEN (NEW.account = 'available') EXECUTE FUNCTION ledger_apply_entry();
--> statement-breakpoint

CREATE FUNCTION ledger_check_balanced() RETURNS trigger LANGUAGE plpgsql AS $$
BEGIN
  IF (SELECT sum(amount) FROM entries WHERE journal_id = NEW.journal_id AND asset = NEW.asset) <> 0 THEN
    RAISE EXCEPTION 'journal row % does not sum to zero in %', NEW.journal_id, NEW.asset USING ERRCODE = 'check_violation';
  END IF;
  RETURN NULL;
END $$;
--> statement-breakpoint
CREATE CONSTRAINT TRIGGER entries_sum_to_zero AFTER INSERT ON entries DEFERRABLE INITIALLY DEFERRED
  FOR EACH ROW EXECUTE FUNCTION ledger_check_balanced();
--> statement-breakpoint

-- A hold ends once.
CREATE TRIGGER holds_end_once BEFORE UPDATE ON holds
  FOR EACH ROW WHEN (OLD.state <> 'held' AND NEW.state <> OLD.state) EXECUTE FUNCTION ledger_refuse_change();
