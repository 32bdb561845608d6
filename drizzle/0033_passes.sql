CREATE TABLE "used_passes" (
	"hold_id" uuid PRIMARY KEY NOT NULL,
	"user_id" uuid NOT NULL,
	"novel_id" uuid NOT NULL,
	"episode_id" uuid NOT NULL,
	"used_at" timestamp (3) with time zone NOT NULL,
	"open_until" timestamp (3) with time zone NOT NULL,
	"back_at" timestamp (3) with time zone NOT NULL,
	"is_announced" boolean DEFAULT false NOT NULL
);
--> statement-breakpoint
ALTER TABLE "novels" ADD COLUMN "pass_wait_hours" integer;--> statement-breakpoint
ALTER TABLE "novels" ADD COLUMN "pass_excluded" integer DEFAULT 10 NOT NULL;--> statement-breakpoint
ALTER TABLE "used_passes" ADD CONSTRAINT "used_passes_hold_id_holds_id_fk" FOREIGN KEY ("hold_id") REFERENCES "public"."holds"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "used_passes" ADD CONSTRAINT "used_passes_user_id_users_id_fk" FOREIGN KEY ("user_id") REFERENCES "public"."users"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "used_passes" ADD CONSTRAINT "used_passes_novel_id_novels_id_fk" FOREIGN KEY ("novel_id") REFERENCES "public"."novels"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "used_passes" ADD CONSTRAINT "used_passes_episode_id_episodes_id_fk" FOREIGN KEY ("episode_id") REFERENCES "public"."episodes"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
CREATE INDEX "used_passes_episode" ON "used_passes" USING btree ("user_id","episode_id","open_until");--> statement-breakpoint
CREATE INDEX "used_passes_novel" ON "used_passes" USING btree ("user_id","novel_id","back_at");--> statement-breakpoint
CREATE INDEX "used_passes_due" ON "used_passes" USING btree ("back_at") WHERE not "used_passes"."is_announced";