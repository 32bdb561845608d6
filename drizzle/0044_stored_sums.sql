CREATE TABLE "settlement_sums" (
	"author_id" uuid,
	"novel_id" uuid,
	"source" text,
	"day" date NOT NULL,
	"status" text NOT NULL,
	"month" text,
	"count" integer NOT NULL,
	"revenue" bigint NOT NULL,
	"is_folded" boolean DEFAULT false NOT NULL
);
--> statement-breakpoint
CREATE TABLE "summed_zone" (
	"time_zone" text PRIMARY KEY NOT NULL
);
--> statement-breakpoint
CREATE TABLE "daily_views" (
	"novel_id" uuid NOT NULL,
	"day" date NOT NULL,
	"views" integer NOT NULL,
	CONSTRAINT "daily_views_novel_id_day_pk" PRIMARY KEY("novel_id","day")
);
--> statement-breakpoint
CREATE TABLE "episode_pairs" (
	"episode_id" uuid NOT NULL,
	"next_id" uuid NOT NULL,
	"viewers" integer NOT NULL,
	CONSTRAINT "episode_pairs_episode_id_next_id_pk" PRIMARY KEY("episode_id","next_id")
);
--> statement-breakpoint
DROP INDEX "tips_user";--> statement-breakpoint
ALTER TABLE "daily_views" ADD CONSTRAINT "daily_views_novel_id_novels_id_fk" FOREIGN KEY ("novel_id") REFERENCES "public"."novels"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "episode_pairs" ADD CONSTRAINT "episode_pairs_episode_id_episodes_id_fk" FOREIGN KEY ("episode_id") REFERENCES "public"."episodes"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "episode_pairs" ADD CONSTRAINT "episode_pairs_next_id_episodes_id_fk" FOREIGN KEY ("next_id") REFERENCES "public"."episodes"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
CREATE INDEX "settlement_sums_author" ON "settlement_sums" USING btree ("author_id","day");--> statement-breakpoint
CREATE INDEX "settlement_sums_day" ON "settlement_sums" USING btree ("day");--> statement-breakpoint
CREATE INDEX "settlement_sums_unfolded" ON "settlement_sums" USING btree ("day") WHERE not "settlement_sums"."is_folded";--> statement-breakpoint
CREATE INDEX "episode_pairs_next" ON "episode_pairs" USING btree ("next_id");--> statement-breakpoint
CREATE INDEX "purchases_episode" ON "purchases" USING btree ("episode_id","created_at","id");--> statement-breakpoint
CREATE INDEX "tips_novel" ON "tips" USING btree ("novel_id","created_at","id");--> statement-breakpoint
CREATE INDEX "tips_user" ON "tips" USING btree ("user_id","created_at","id");--> statement-breakpoint

INSERT INTO daily_views (novel_id, day, views)
SELECT e.novel_id, v.day, count(*) FROM episode_views v JOIN episodes e ON e.id = v.episode_id GROUP BY 1, 2;--> statement-breakpoint
INSERT INTO episode_pairs (episode_id, next_id, viewers)
SELECT e.id, n.id, (SELECT count(*) FROM (
  SELECT viewer_key FROM episode_views WHERE episode_id = e.id
  INTERSECT SELECT viewer_key FROM episode_views WHERE episode_id = n.id) shared)
FROM episodes e JOIN episodes n ON n.novel_id = e.novel_id AND n.number = e.number + 1
WHERE e.status = 'published' AND e.deleted_at IS NULL AND n.status = 'published' AND n.deleted_at IS NULL;--> statement-breakpoint

-- A site in another zone adds its rows up again before it first reads the sums.
INSERT INTO summed_zone VALUES ('Asia/Seoul');--> statement-breakpoint
INSERT INTO settlement_sums (author_id, novel_id, source, day, status, month, count, revenue, is_folded)
SELECT author_id, novel_id, source, day, status, month, count(*), sum(author_revenue), true
FROM (SELECT *, (created_at AT TIME ZONE 'Asia/Seoul')::date AS day FROM settlements) dated
GROUP BY day, status, month, GROUPING SETS ((author_id, novel_id, source), ());--> statement-breakpoint

-- The argument is 1 for rows that come, and -1 for rows that go.
CREATE FUNCTION settlements_add_sums() RETURNS trigger LANGUAGE plpgsql AS $$
BEGIN
  INSERT INTO settlement_sums (author_id, novel_id, source, day, status, month, count, revenue)
  SELECT author_id, novel_id, source, day, status, month, TG_ARGV[0]::int * count(*), TG_ARGV[0]::int * sum(author_revenue)
  FROM (SELECT *, (created_at AT TIME ZONE (SELECT time_zone FROM summed_zone))::date AS day FROM changed) dated
  GROUP BY day, status, month, GROUPING SETS ((author_id, novel_id, source), ());
  RETURN NULL;
END $$;--> statement-breakpoint
CREATE TRIGGER settlements_sum_inserted AFTER INSERT ON settlements REFERENCING NEW TABLE AS changed
  FOR EACH STATEMENT EXECUTE FUNCTION settlements_add_sums('1');--> statement-breakpoint
CREATE TRIGGER settlements_sum_updated_from AFTER UPDATE ON settlements REFERENCING OLD TABLE AS changed
  FOR EACH STATEMENT EXECUTE FUNCTION settlements_add_sums('-1');--> statement-breakpoint
CREATE TRIGGER settlements_sum_updated_to AFTER UPDATE ON settlements REFERENCING NEW TABLE AS changed
  FOR EACH STATEMENT EXECUTE FUNCTION settlements_add_sums('1');--> statement-breakpoint
CREATE TRIGGER settlements_sum_deleted AFTER DELETE ON settlements REFERENCING OLD TABLE AS changed
  FOR EACH STATEMENT EXECUTE FUNCTION settlements_add_sums('-1');
