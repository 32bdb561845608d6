CREATE TABLE "rankings" (
	"kind" text NOT NULL,
	"list" text NOT NULL,
	"topic" text NOT NULL,
	"work_ids" uuid[] NOT NULL,
	"members" integer[] NOT NULL,
	"finishers" integer[] NOT NULL,
	"counted_at" timestamp (3) with time zone NOT NULL,
	CONSTRAINT "rankings_kind_list_topic_pk" PRIMARY KEY("kind","list","topic")
);
--> statement-breakpoint
CREATE TABLE "similar_works" (
	"work_id" uuid PRIMARY KEY NOT NULL,
	"similar_ids" uuid[] NOT NULL
);
--> statement-breakpoint
CREATE TABLE "tastes" (
	"user_id" uuid PRIMARY KEY NOT NULL,
	"tags" text[] NOT NULL,
	"genres" text[] NOT NULL
);
--> statement-breakpoint
ALTER TABLE "novels" ADD COLUMN "popularity" integer DEFAULT 0 NOT NULL;--> statement-breakpoint
ALTER TABLE "tastes" ADD CONSTRAINT "tastes_user_id_users_id_fk" FOREIGN KEY ("user_id") REFERENCES "public"."users"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
CREATE INDEX "character_visitors_user" ON "character_visitors" USING btree ("user_id");--> statement-breakpoint
CREATE INDEX "novels_popular" ON "novels" USING btree ("popularity","last_published_at","id") WHERE "novels"."is_active" and "novels"."deleted_at" is null and "novels"."hidden_reason" is null and "novels"."episode_count" > 0;--> statement-breakpoint
CREATE INDEX "novels_tags" ON "novels" USING gin ("tags") WHERE "novels"."is_active" and "novels"."deleted_at" is null and "novels"."hidden_reason" is null and "novels"."episode_count" > 0;--> statement-breakpoint
CREATE INDEX "recent_reads_novel" ON "recent_reads" USING btree ("novel_id","read_at");--> statement-breakpoint
CREATE INDEX "recent_reads_time" ON "recent_reads" USING btree ("read_at","novel_id");