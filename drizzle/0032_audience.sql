CREATE TABLE "character_marks" (
	"user_id" uuid NOT NULL,
	"kind" text NOT NULL,
	"character_id" uuid NOT NULL,
	"created_at" timestamp (3) with time zone NOT NULL,
	CONSTRAINT "character_marks_user_id_kind_character_id_pk" PRIMARY KEY("user_id","kind","character_id"),
	CONSTRAINT "character_marks_kind" CHECK ("character_marks"."kind" in ('like', 'favourite'))
);
--> statement-breakpoint
CREATE TABLE "debuts" (
	"work_id" uuid PRIMARY KEY NOT NULL,
	"creator_id" uuid NOT NULL,
	"is_waiting" boolean DEFAULT true NOT NULL,
	"told_at" timestamp (3) with time zone
);
--> statement-breakpoint
ALTER TABLE "characters" DROP CONSTRAINT "characters_temporary";--> statement-breakpoint
ALTER TABLE "characters" DROP CONSTRAINT "characters_deleted";--> statement-breakpoint
ALTER TABLE "content_reports" DROP CONSTRAINT "content_reports_kind";--> statement-breakpoint
ALTER TABLE "comments" ALTER COLUMN "novel_id" DROP NOT NULL;--> statement-breakpoint
ALTER TABLE "users" ADD COLUMN "photo_lender_id" uuid;--> statement-breakpoint
ALTER TABLE "characters" ADD COLUMN "like_count" integer DEFAULT 0 NOT NULL;--> statement-breakpoint
ALTER TABLE "characters" ADD COLUMN "comment_count" integer DEFAULT 0 NOT NULL;--> statement-breakpoint
ALTER TABLE "comments" ADD COLUMN "character_id" uuid;--> statement-breakpoint
ALTER TABLE "comments" ADD COLUMN "is_pinned" boolean DEFAULT false NOT NULL;--> statement-breakpoint
ALTER TABLE "character_marks" ADD CONSTRAINT "character_marks_user_id_users_id_fk" FOREIGN KEY ("user_id") REFERENCES "public"."users"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "character_marks" ADD CONSTRAINT "character_marks_character_id_characters_id_fk" FOREIGN KEY ("character_id") REFERENCES "public"."characters"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "debuts" ADD CONSTRAINT "debuts_creator_id_users_id_fk" FOREIGN KEY ("creator_id") REFERENCES "public"."users"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
CREATE INDEX "character_marks_character" ON "character_marks" USING btree ("character_id");--> statement-breakpoint
CREATE INDEX "debuts_creator" ON "debuts" USING btree ("creator_id","told_at");--> statement-breakpoint
CREATE INDEX "debuts_waiting" ON "debuts" USING btree ("creator_id") WHERE "debuts"."is_waiting";--> statement-breakpoint
ALTER TABLE "comments" ADD CONSTRAINT "comments_character_id_characters_id_fk" FOREIGN KEY ("character_id") REFERENCES "public"."characters"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
CREATE INDEX "users_photo_lender" ON "users" USING btree ("photo_lender_id") WHERE "users"."photo_lender_id" is not null;--> statement-breakpoint
CREATE INDEX "comments_character_newest" ON "comments" USING btree ("character_id","created_at","id") WHERE "comments"."character_id" is not null;--> statement-breakpoint
CREATE INDEX "comments_character_best" ON "comments" USING btree ("character_id","like_count","id") WHERE "comments"."character_id" is not null;--> statement-breakpoint
CREATE INDEX "comments_pinned" ON "comments" USING btree ("novel_id","character_id") WHERE "comments"."is_pinned";--> statement-breakpoint
ALTER TABLE "characters" ADD CONSTRAINT "characters_temporary" CHECK (not ("characters"."is_temporary" and ("characters"."is_public" or "characters"."is_active")));--> statement-breakpoint
ALTER TABLE "characters" ADD CONSTRAINT "characters_deleted" CHECK ("characters"."deleted_at" is null or not "characters"."is_public");--> statement-breakpoint
ALTER TABLE "comments" ADD CONSTRAINT "comments_subject" CHECK (("comments"."novel_id" is null) <> ("comments"."character_id" is null));--> statement-breakpoint
ALTER TABLE "content_reports" ADD CONSTRAINT "content_reports_kind" CHECK ("content_reports"."kind" in ('character', 'novel', 'episode', 'comment', 'profile'));--> statement-breakpoint
INSERT INTO "character_marks" ("user_id", "kind", "character_id", "created_at")
SELECT "owner_id", 'favourite', "id", "updated_at" FROM "characters" WHERE "is_favourite" AND "owner_id" IS NOT NULL;--> statement-breakpoint
-- What is public already is no news to those who follow its creator later.
INSERT INTO "debuts" ("work_id", "creator_id", "is_waiting")
SELECT "id", "owner_id", false FROM "characters" WHERE "is_public" AND "owner_id" IS NOT NULL;--> statement-breakpoint
ALTER TABLE "characters" DROP COLUMN "is_favourite";