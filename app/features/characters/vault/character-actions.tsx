import { useNavigate } from '@remix-run/react';
import { CopyPlus, Globe, ImageUp, Lock, Moon, Sun, Trash2 } from 'lucide-react';
import type { ReactElement } from 'react';
import { useViewer } from '#app/lib/root-data.ts';
import { useTranslation } from '#app/lib/texts.ts';
import { MenuItem } from '#app/ui/menu-item.tsx';
import { CharacterForm } from '../actions/character-form.tsx';
import type { CardData } from '../character-card.tsx';
import { useAddress } from '../use-address.ts';

interface CharacterActionsProps {
  character: Omit<CardData, 'variations'>;
  /** Shows a new variation. Without it, the variation's own page opens. */
  onVariation?: (id: string) => void;
  /** False where the page has a button of its own for that. */
  offersPublishing?: boolean;
}

interface VaryItemProps extends Pick<CharacterActionsProps, 'onVariation'> {
  id: string;
  label: string;
  className?: string;
}

export function VaryItem({ id, label, className, onVariation }: VaryItemProps): ReactElement {
  const navigate = useNavigate();
  const show = onVariation ?? ((variationId: string): void => navigate(`/characters/${variationId}`));
  return (
    <CharacterForm intent="vary" id={id} onDone={({ variationId }) => variationId && show(variationId)}>
      <MenuItem type="submit" icon={CopyPlus} className={className}>
        {label}
      </MenuItem>
    </CharacterForm>
  );
}

/** Menu items for someone who may edit the character, on a page that has `VaultDialogs`. */
export function CharacterActions({
  character: { id, isPublic, isSharedByLink, isActive, isMine },
  onVariation,
  offersPublishing = true,
}: CharacterActionsProps): ReactElement {
  const { t } = useTranslation('vault');
  const address = useAddress();
  const isAdmin = useViewer()?.staffRole === 'admin';
  return (
    <>
      {(isPublic || offersPublishing) && (
        <CharacterForm intent="visibility" id={id}>
          <MenuItem type="submit" name="value" value={String(!isPublic)} icon={isPublic ? Lock : Globe}>
            {t(isPublic ? 'makePrivate' : 'makePublic')}
          </MenuItem>
        </CharacterForm>
      )}
      {isSharedByLink && (
        <CharacterForm intent="visibility" id={id}>
          <MenuItem type="submit" name="value" value="false" icon={Lock}>
            {t('makePrivate')}
          </MenuItem>
        </CharacterForm>
      )}
      {isMine && (
        <CharacterForm intent="activate" id={id}>
          <input type="hidden" name="swapAt" value={address({ dialog: 'swap', target: id })} />
          <MenuItem type="submit" name="value" value={String(!isActive)} icon={isActive ? Moon : Sun}>
            {t(isActive ? 'deactivate' : 'activate')}
          </MenuItem>
        </CharacterForm>
      )}
      <VaryItem id={id} label={t('createVariation')} onVariation={onVariation} />
      {isAdmin && (
        <MenuItem to={address({ dialog: 'upload', target: id })} preventScrollReset icon={ImageUp}>
          {t('upload.action')}
        </MenuItem>
      )}
      <MenuItem to={address({ dialog: 'delete', target: id })} preventScrollReset icon={Trash2}>
        {t('delete.action')}
      </MenuItem>
    </>
  );
}
