CREATE TABLE "tips" (
	"id" uuid PRIMARY KEY NOT NULL,
	"user_id" uuid NOT NULL,
	"author_id" uuid NOT NULL,
	"novel_id" uuid NOT NULL,
	"episode_id" uuid,
	"amount" integer NOT NULL,
	"message" text NOT NULL,
	"created_at" timestamp (3) with time zone NOT NULL,
	"refunded_at" timestamp (3) with time zone,
	CONSTRAINT "tips_amount" CHECK ("tips"."amount" > 0)
);
--> statement-breakpoint
CREATE TABLE "novel_notices" (
	"id" uuid PRIMARY KEY DEFAULT gen_random_uuid() NOT NULL,
	"novel_id" uuid NOT NULL,
	"title" text NOT NULL,
	"body" text NOT NULL,
	"created_at" timestamp (3) with time zone NOT NULL,
	"edited_at" timestamp (3) with time zone
);
--> statement-breakpoint
ALTER TABLE "users" ADD COLUMN "is_early_author" boolean DEFAULT false NOT NULL;--> statement-breakpoint
ALTER TABLE "settlements" ADD COLUMN "tip_id" uuid;--> statement-breakpoint
ALTER TABLE "novels" ADD COLUMN "pen_name" text;--> statement-breakpoint
ALTER TABLE "tips" ADD CONSTRAINT "tips_id_holds_id_fk" FOREIGN KEY ("id") REFERENCES "public"."holds"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "tips" ADD CONSTRAINT "tips_user_id_users_id_fk" FOREIGN KEY ("user_id") REFERENCES "public"."users"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "tips" ADD CONSTRAINT "tips_author_id_users_id_fk" FOREIGN KEY ("author_id") REFERENCES "public"."users"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "tips" ADD CONSTRAINT "tips_novel_id_novels_id_fk" FOREIGN KEY ("novel_id") REFERENCES "public"."novels"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "tips" ADD CONSTRAINT "tips_episode_id_episodes_id_fk" FOREIGN KEY ("episode_id") REFERENCES "public"."episodes"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "novel_notices" ADD CONSTRAINT "novel_notices_novel_id_novels_id_fk" FOREIGN KEY ("novel_id") REFERENCES "public"."novels"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
CREATE INDEX "tips_author" ON "tips" USING btree ("author_id","created_at","id");--> statement-breakpoint
CREATE INDEX "tips_newest" ON "tips" USING btree ("created_at","id");--> statement-breakpoint
CREATE INDEX "tips_user" ON "tips" USING btree ("user_id");--> statement-breakpoint
CREATE INDEX "novel_notices_novel" ON "novel_notices" USING btree ("novel_id","created_at");--> statement-breakpoint
ALTER TABLE "settlements" ADD CONSTRAINT "settlements_tip_id_tips_id_fk" FOREIGN KEY ("tip_id") REFERENCES "public"."tips"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
CREATE INDEX "novels_credited" ON "novels" USING btree ((case when "pen_name" is null then "author_id" end));--> statement-breakpoint
ALTER TABLE "settlements" ADD CONSTRAINT "settlements_tip" UNIQUE("tip_id","kind");--> statement-breakpoint
UPDATE "users" SET "is_early_author" = true WHERE "is_author";
